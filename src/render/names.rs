//! The cast and the discovered words as sheets.
