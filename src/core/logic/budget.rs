//! The limit on what suppositions may try.

/// The work left for suppositions. One unit is about what it takes to rule out one candidate.
/// Every other finder is quick by nature.
#[derive(Clone, Copy)]
pub(super) struct Budget(pub u32);

impl Budget {
    /// For all that is tried on one position without nesting.
    pub const ONE_STEP: Self = Self(20_000_000);
    /// For a grade that a player is waiting for.
    #[cfg(feature = "page")]
    pub const QUICK_GRADE: Self = Self(60_000_000);
    pub const WHOLE_PUZZLE: Self = Self(1_000_000_000);

    /// Takes some work from the budget, and says whether any is left.
    #[inline]
    pub fn spend(&mut self, work: u32) -> bool {
        self.0 = self.0.saturating_sub(work);
        !self.is_spent()
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Lets a task spend up to `most` of the budget.
    pub fn allow<T>(&mut self, most: Self, task: impl FnOnce(&mut Self) -> T) -> T {
        let allowance = self.0.min(most.0);
        let mut left = Self(allowance);
        let outcome = task(&mut left);
        self.spend(allowance - left.0);
        outcome
    }
}
