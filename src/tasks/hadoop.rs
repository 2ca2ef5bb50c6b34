//! The Hadoop Streaming halves of a count.
