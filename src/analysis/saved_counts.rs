//! Counts that an earlier run saved.
