//! A value that follows from the rest of its owner, and so is no part of what that equals.

use std::sync::OnceLock;

#[derive(Clone, Debug, Default)]
pub(super) struct Cache<T>(OnceLock<T>);

impl<T> Cache<T> {
    pub fn get_or_init(&self, work_out: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(work_out)
    }
}

impl<T> PartialEq for Cache<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Cache<T> {}
