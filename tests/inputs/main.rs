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
mod tables;
mod wrapping;
