//! Finding a novel's cast.
