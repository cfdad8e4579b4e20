//! Four corners on a picture, which the player moves to those of its grid.

use std::rc::Rc;

use super::{Picture, Request, Spot, WHOLE};

/// Where they start if no grid was found.
const INSET: [Spot; 4] = [[150, 150], [850, 150], [850, 850], [150, 850]];

pub(in crate::app) struct Framing {
    pub(super) picture: Rc<dyn Picture>,
    pub(super) corners: [Spot; 4],
}

impl Framing {
    pub fn new(Request { picture, corners }: Request) -> Self {
        Self { picture, corners: corners.unwrap_or(INSET).map(inside) }
    }

    pub fn drag(&mut self, corner: usize, to: Spot) {
        self.corners[corner] = inside(to);
    }

    pub fn nudge(&mut self, corner: usize, [right, down]: Spot) {
        let [x, y] = self.corners[corner];
        self.drag(corner, [x + right, y + down]);
    }

    pub fn request(&self) -> Request {
        Request { picture: Rc::clone(&self.picture), corners: Some(self.corners) }
    }
}

fn inside(spot: Spot) -> Spot {
    spot.map(|along| along.clamp(0, WHOLE))
}
