//! A list of numbers that are mostly zero.

use std::fmt;
use std::ops::Index;

use serde::{Serialize, Serializer};

/// A list that stores only what is not zero. It indexes, iterates, compares and serialises as a `Vec` does.
#[derive(Clone, Default, PartialEq)]
pub struct Sparse<T> {
    len: usize,
    cells: Vec<(u32, T)>,
    zero: T,
}

impl<T: Copy + Default> Sparse<T> {
    /// `cells` are in the order of their indices.
    pub(crate) fn new(len: usize, mut cells: Vec<(u32, T)>) -> Self {
        cells.shrink_to_fit();
        Self { len, cells, zero: T::default() }
    }

    /// Its length, with the zeros.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no length.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The indices and values of what is not zero, in order.
    pub fn nonzero(&self) -> impl DoubleEndedIterator<Item = (usize, T)> + ExactSizeIterator {
        self.cells.iter().map(|&(index, value)| (index as usize, value))
    }

    /// Every value, with the zeros.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        let mut cells = self.cells.iter().peekable();
        (0..self.len)
            .map(move |index| cells.next_if(|cell| cell.0 as usize == index).map_or(&self.zero, |cell| &cell.1))
    }

    /// Every value, with the zeros.
    pub fn to_vec(&self) -> Vec<T> {
        self.iter().copied().collect()
    }
}

impl<T> Index<usize> for Sparse<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        assert!(index < self.len, "the index is {index}, but the length is {}", self.len);
        self.cells.binary_search_by_key(&index, |cell| cell.0 as usize).map_or(&self.zero, |at| &self.cells[at].1)
    }
}

impl<'a, T: Copy + Default> IntoIterator for &'a Sparse<T> {
    type Item = &'a T;
    type IntoIter = Box<dyn Iterator<Item = &'a T> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl<T: Copy + Default + PartialEq, const N: usize> PartialEq<[T; N]> for Sparse<T> {
    fn eq(&self, other: &[T; N]) -> bool {
        self.iter().eq(other)
    }
}

impl<T: Copy + Default + PartialEq> PartialEq<Vec<T>> for Sparse<T> {
    fn eq(&self, other: &Vec<T>) -> bool {
        self.iter().eq(other)
    }
}

impl<T: Copy + Default + fmt::Debug> fmt::Debug for Sparse<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl<T: Copy + Default + Serialize> Serialize for Sparse<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
