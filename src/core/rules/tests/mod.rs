mod examples;
pub(crate) mod predicates;
mod properties;
pub(crate) mod samples;
