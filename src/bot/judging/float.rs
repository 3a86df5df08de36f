//! The larger and the smaller of two numbers. `f32::max` and `f32::min` allow for NaN,
//! and for that WebAssembly calls a function.

pub(crate) trait Bounded {
    fn at_least(self, floor: Self) -> Self;
    fn at_most(self, ceiling: Self) -> Self;
}

impl Bounded for f32 {
    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        if self > floor { self } else { floor }
    }

    #[inline(always)]
    fn at_most(self, ceiling: Self) -> Self {
        if self < ceiling { self } else { ceiling }
    }
}
