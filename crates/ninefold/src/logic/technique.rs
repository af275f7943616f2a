use crate::named::named_enum;

named_enum! {
    /// A way to make progress by logic. `ALL` lists them from the easiest to the hardest.
    Technique as "technique" {
        /// The last empty cell of a house.
        FullHouse = "full-house",
        /// A digit with one place left in a house.
        HiddenSingle = "hidden-single",
        /// Pointing that leaves a hidden single at once.
        DirectPointing = "direct-pointing",
        /// Claiming that leaves a hidden single at once.
        DirectClaiming = "direct-claiming",
        /// A hidden pair that leaves a hidden single at once.
        DirectHiddenPair = "direct-hidden-pair",
        /// A cell with one candidate left.
        NakedSingle = "naked-single",
        /// A hidden triple that leaves a hidden single at once.
        DirectHiddenTriple = "direct-hidden-triple",
        /// A digit that a box confines to one line.
        Pointing = "pointing",
        /// A digit that a line confines to one box.
        Claiming = "claiming",
        /// Two cells of a house with two digits between them.
        NakedPair = "naked-pair",
        /// A digit that two lines confine to two crossing lines.
        XWing = "x-wing",
        /// Two digits with two places between them in a house.
        HiddenPair = "hidden-pair",
        /// Three cells of a house with three digits between them.
        NakedTriple = "naked-triple",
        /// A digit that three lines confine to three crossing lines.
        Swordfish = "swordfish",
        /// Three digits with three places between them in a house.
        HiddenTriple = "hidden-triple",
        /// A two-candidate cell that forces one of two others to the same digit.
        XyWing = "xy-wing",
        /// An XY-Wing whose pivot also has the shared digit.
        XyzWing = "xyz-wing",
        /// Four cells that must not be left free to swap two digits.
        UniqueRectangle = "unique-rectangle",
        /// The same with six cells or more.
        UniqueLoop = "unique-loop",
        /// Four cells of a house with four digits between them.
        NakedQuad = "naked-quad",
        /// A digit that four lines confine to four crossing lines.
        Jellyfish = "jellyfish",
        /// Four digits with four places between them in a house.
        HiddenQuad = "hidden-quad",
        /// Candidates without which the puzzle could not have exactly one solution.
        Bug = "bug",
        /// Two parallel lines with two places each for a digit, level at one end.
        Skyscraper = "skyscraper",
        /// A row and a column with two places each for a digit, which meet in a box.
        TwoStringKite = "two-string-kite",
        /// A digit that a box confines to a row and a column, with a two-place line.
        EmptyRectangle = "empty-rectangle",
        /// Two cells with the same two candidates, joined by a two-place house.
        WWing = "w-wing",
        /// An X-Wing but for extra candidates in one box.
        FinnedXWing = "finned-x-wing",
        /// A Swordfish but for extra candidates in one box.
        FinnedSwordfish = "finned-swordfish",
        /// A Jellyfish but for extra candidates in one box.
        FinnedJellyfish = "finned-jellyfish",
        /// Trying every way to fill two cells.
        AlignedPairExclusion = "aligned-pair-exclusion",
        /// A closed chain on one digit.
        XCycle = "x-cycle",
        /// A closed chain through two-candidate cells.
        YCycle = "y-cycle",
        /// A forcing chain on one digit.
        XChain = "x-chain",
        /// A closed chain with links of both kinds.
        MixedCycle = "mixed-cycle",
        /// An assumption that leads, link by link, to its opposite.
        ForcingChain = "forcing-chain",
        /// Trying every way to fill three cells.
        AlignedTripleExclusion = "aligned-triple-exclusion",
        /// A contradiction that follows from one digit alone.
        Nishio = "nishio",
        /// Every candidate of a cell leads to the same result.
        CellForcingChain = "cell-forcing-chain",
        /// Every place for a digit in a house leads to the same result.
        RegionForcingChain = "region-forcing-chain",
        /// Chains whose links may rest on several earlier ones.
        DynamicForcingChain = "dynamic-forcing-chain",
        /// Dynamic chains with intersections, pairs and X-Wings inside.
        DynamicForcingChainPlus = "dynamic-forcing-chain-plus",
        /// Dynamic chains with other chains inside.
        NestedForcingChain = "nested-forcing-chain",
    }
}

impl Technique {
    /// The name as players write it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::FullHouse => "Full House",
            Self::HiddenSingle => "Hidden Single",
            Self::DirectPointing => "Direct Pointing",
            Self::DirectClaiming => "Direct Claiming",
            Self::DirectHiddenPair => "Direct Hidden Pair",
            Self::NakedSingle => "Naked Single",
            Self::DirectHiddenTriple => "Direct Hidden Triple",
            Self::Pointing => "Pointing",
            Self::Claiming => "Claiming",
            Self::NakedPair => "Naked Pair",
            Self::XWing => "X-Wing",
            Self::HiddenPair => "Hidden Pair",
            Self::NakedTriple => "Naked Triple",
            Self::Swordfish => "Swordfish",
            Self::HiddenTriple => "Hidden Triple",
            Self::XyWing => "XY-Wing",
            Self::XyzWing => "XYZ-Wing",
            Self::UniqueRectangle => "Unique Rectangle",
            Self::UniqueLoop => "Unique Loop",
            Self::NakedQuad => "Naked Quad",
            Self::Jellyfish => "Jellyfish",
            Self::HiddenQuad => "Hidden Quad",
            Self::Bug => "Bivalue Universal Grave",
            Self::Skyscraper => "Skyscraper",
            Self::TwoStringKite => "Two-String Kite",
            Self::EmptyRectangle => "Empty Rectangle",
            Self::WWing => "W-Wing",
            Self::FinnedXWing => "Finned X-Wing",
            Self::FinnedSwordfish => "Finned Swordfish",
            Self::FinnedJellyfish => "Finned Jellyfish",
            Self::AlignedPairExclusion => "Aligned Pair Exclusion",
            Self::XCycle => "X-Cycle",
            Self::YCycle => "Y-Cycle",
            Self::XChain => "X-Chain",
            Self::MixedCycle => "Mixed Cycle",
            Self::ForcingChain => "Forcing Chain",
            Self::AlignedTripleExclusion => "Aligned Triple Exclusion",
            Self::Nishio => "Nishio",
            Self::CellForcingChain => "Cell Forcing Chains",
            Self::RegionForcingChain => "Region Forcing Chains",
            Self::DynamicForcingChain => "Dynamic Forcing Chains",
            Self::DynamicForcingChainPlus => "Dynamic Forcing Chains Plus",
            Self::NestedForcingChain => "Nested Forcing Chains",
        }
    }

    /// Whether this is a full house, a hidden single or a naked single.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingle | Self::NakedSingle)
    }

    /// Whether it is on the list of Sudoku Explainer 1.2.1, and so can turn up in a rating.
    pub fn is_rated(self) -> bool {
        super::order::family_of(self).is_rated
    }
}
