//! The files that people have, and the bad ones.

#[path = "../common/mod.rs"]
mod common;

mod arbitrary;
mod documents;
mod encodings;
mod fixtures;
mod folders;
mod limits;
mod output;
#[cfg(feature = "pdf")]
mod pdf;
mod rows;
mod tables;
mod timed;
mod workbooks;
mod wrapping;
