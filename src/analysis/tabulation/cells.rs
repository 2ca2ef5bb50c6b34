//! Pairs of a number and a count, packed. A large collection has tens of millions, and most need three bytes.

/// Each number is stored as its distance from the one before, and both it and its count in 7 bits per byte.
#[derive(Clone, Default)]
pub(super) struct Cells {
    bytes: Vec<u8>,
    last: u32,
}

impl Cells {
    /// Packs `cells` in the order of their numbers, summing the counts of equal ones.
    pub fn summed(mut cells: Vec<(u32, u64)>) -> Self {
        cells.sort_unstable_by_key(|&(number, _)| number);
        let mut packed = Self::default();
        for same in cells.chunk_by(|a, b| a.0 == b.0) {
            packed.push(same[0].0, same.iter().map(|(_, count)| count).sum());
        }
        packed.bytes.shrink_to_fit();
        packed
    }

    /// Numbers may come in any order, but take least room in a rising one.
    #[inline]
    pub fn push(&mut self, number: u32, count: u64) {
        // The sign goes into the lowest bit, so that a small step back is small too.
        let step = number.wrapping_sub(std::mem::replace(&mut self.last, number)) as i32;
        self.write(u64::from(((step << 1) ^ (step >> 31)) as u32));
        self.write(count);
    }

    #[inline]
    fn write(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.bytes.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.bytes.push(value as u8);
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, u64)> {
        let (mut bytes, mut number) = (self.bytes.iter(), 0_u32);
        std::iter::from_fn(move || {
            let step = read(&mut bytes)? as u32;
            number = number.wrapping_add((step >> 1) ^ (step & 1).wrapping_neg());
            Some((number, read(&mut bytes)?))
        })
    }
}

#[inline]
fn read(bytes: &mut std::slice::Iter<u8>) -> Option<u64> {
    let (mut value, mut shift) = (0, 0);
    loop {
        let byte = *bytes.next()?;
        value |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(value);
        }
        shift += 7;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn what_is_pushed_comes_back(pairs in prop::collection::vec((prop_oneof![0..300u32, any::<u32>()], any::<u64>()), 0..40)) {
            let mut cells = Cells::default();
            for &(number, count) in &pairs {
                cells.push(number, count);
            }
            prop_assert_eq!(cells.iter().collect::<Vec<_>>(), pairs);
        }
    }
}
