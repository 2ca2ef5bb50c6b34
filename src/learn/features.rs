//! Named numbers for a network to weigh. The names are those of the rows of its weights.

/// A number for each class that the tables tell apart: people, places, organisations and common nouns.
pub(super) type ByClass = [f32; 4];

/// Declares a struct of features, with `NAMES` and `values()` in one order. Those in brackets are [`ByClass`].
macro_rules! features {
    (
        $(#[$about:meta])* $group:ident
        [$($(#[$class_doc:meta])* $by_class:ident,)*]
        {$($(#[$doc:meta])* $name:ident,)*}
    ) => {
        $(#[$about])*
        #[derive(Clone, Default)]
        pub(in crate::learn) struct $group {
            $($(#[$class_doc])* pub $by_class: crate::learn::features::ByClass,)*
            $($(#[$doc])* pub $name: f32,)*
        }

        impl $group {
            pub const NAMES: &[&str] = &[
                $(
                    concat!(stringify!($by_class), "_person"),
                    concat!(stringify!($by_class), "_place"),
                    concat!(stringify!($by_class), "_organization"),
                    concat!(stringify!($by_class), "_noun"),
                )*
                $(stringify!($name),)*
            ];

            pub fn values(&self) -> [f32; Self::NAMES.len()] {
                [
                    $(self.$by_class[0], self.$by_class[1], self.$by_class[2], self.$by_class[3],)*
                    $(self.$name,)*
                ]
            }
        }
    };
}
pub(super) use features;

#[inline]
pub(super) fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// Adds one occurrence's part to a mean.
#[inline]
pub(super) fn add_share(mean: &mut ByClass, odds: ByClass, share: f32) {
    for (mean, odds) in mean.iter_mut().zip(odds) {
        *mean += share * odds;
    }
}
