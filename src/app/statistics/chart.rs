//! A bar for each recent time.

use crate::app::saves::wins::Win;
use crate::app::ui::{Node, labels, node};
use crate::words::{Phrase, say};

const BARS: usize = 12;
const HEIGHT: u64 = 30;

pub(super) fn chart(wins: &[Win]) -> Node {
    let recent = &wins[wins.len().saturating_sub(BARS)..];
    let longest = recent.iter().map(|win| win.time).max().unwrap_or(0);
    let bars = recent.iter().enumerate().map(|(index, win)| {
        let height = (win.time / longest.div_ceil(HEIGHT).max(1)).max(1);
        node("rect")
            .class(if win.is_unaided { "unaided" } else { "aided" })
            .shown("x", &(index * 10 + 1))
            .shown("y", &(HEIGHT - height))
            .attr("width", "7")
            .shown("height", &height)
    });
    let times = Phrase::and(recent.iter().map(|win| labels::clock(win.time)));
    node("svg")
        // Its legend says that the latest time is last, which in Arabic is at the left.
        .class("chart directed")
        .shown("viewBox", &format_args!("0 0 {} {HEIGHT}", BARS * 10))
        .attr("role", "img")
        .label(say!(statistics_recent_times, times))
        .children(bars)
}
