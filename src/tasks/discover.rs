//! Finding the words that the dictionary lacks.
