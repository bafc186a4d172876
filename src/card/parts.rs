//! A list that usually has one item.

/// A list with one item for each 64 cards or values. Most decks need only the first, which
/// is reached without a loop or a pointer.
#[derive(Debug, Clone, Default)]
pub struct Parts<T> {
    first: T,
    rest: Box<[T]>,
}

impl<T> Parts<T> {
    #[inline(always)]
    pub fn fold<A>(&self, start: A, mut step: impl FnMut(A, &T) -> A) -> A {
        let mut so_far = step(start, &self.first);
        if !self.rest.is_empty() {
            std::hint::cold_path();
            for part in &self.rest {
                so_far = step(so_far, part);
            }
        }
        so_far
    }

    #[inline]
    pub fn split(&self) -> (&T, &[T]) {
        (&self.first, &self.rest)
    }
}

/// With no items, there is one blank part.
impl<T: Default> FromIterator<T> for Parts<T> {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        let mut parts = parts.into_iter();
        Self { first: parts.next().unwrap_or_default(), rest: parts.collect() }
    }
}
