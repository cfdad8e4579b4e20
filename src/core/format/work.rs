//! A count of the characters and cells that are looked at, to which the tests hold the readers.

#[cfg(test)]
thread_local! {
    pub(super) static DONE: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub(super) fn add(_amount: usize) {
    #[cfg(test)]
    DONE.set(DONE.get() + _amount);
}
