use crate::named::named_enum;

named_enum! {
    /// A way to make progress by logic. `ALL` lists them from the easiest to the hardest.
    Technique as "technique" {
        /// The last empty cell of a house.
        FullHouse as 0 = "full-house",
        /// A digit with one place left in a house.
        HiddenSingle as 1 = "hidden-single",
        /// Pointing that leaves a hidden single at once.
        DirectPointing as 2 = "direct-pointing",
        /// Claiming that leaves a hidden single at once.
        DirectClaiming as 3 = "direct-claiming",
        /// A hidden pair that leaves a hidden single at once.
        DirectHiddenPair as 4 = "direct-hidden-pair",
        /// A cell with one candidate left.
        NakedSingle as 5 = "naked-single",
        /// A hidden triple that leaves a hidden single at once.
        DirectHiddenTriple as 6 = "direct-hidden-triple",
        /// A digit that a box confines to one line.
        Pointing as 7 = "pointing",
        /// A digit that a line confines to one box.
        Claiming as 8 = "claiming",
        /// Two cells of a house with two digits between them.
        NakedPair as 9 = "naked-pair",
        /// A digit that two lines confine to two crossing lines.
        XWing as 10 = "x-wing",
        /// Two digits with two places between them in a house.
        HiddenPair as 11 = "hidden-pair",
        /// Three cells of a house with three digits between them.
        NakedTriple as 12 = "naked-triple",
        /// A digit that three lines confine to three crossing lines.
        Swordfish as 13 = "swordfish",
        /// Three digits with three places between them in a house.
        HiddenTriple as 14 = "hidden-triple",
        /// A two-candidate cell that forces one of two others to the same digit.
        XyWing as 15 = "xy-wing",
        /// An XY-Wing whose pivot also has the shared digit.
        XyzWing as 16 = "xyz-wing",
        /// Four cells that must not be left free to swap two digits.
        UniqueRectangle as 17 = "unique-rectangle",
        /// The same with six cells or more.
        UniqueLoop as 18 = "unique-loop",
        /// A unique rectangle that is found by the places of one of its digits.
        HiddenRectangle as 43 = "hidden-rectangle",
        /// A unique rectangle that is partly filled in, with no given.
        AvoidableRectangle as 44 = "avoidable-rectangle",
        /// Four cells of a house with four digits between them.
        NakedQuad as 19 = "naked-quad",
        /// A digit that four lines confine to four crossing lines.
        Jellyfish as 20 = "jellyfish",
        /// Four digits with four places between them in a house.
        HiddenQuad as 21 = "hidden-quad",
        /// Candidates without which the puzzle could not have exactly one solution.
        Bug as 22 = "bug",
        /// Two parallel lines with two places each for a digit, level at one end.
        Skyscraper as 23 = "skyscraper",
        /// A row and a column with two places each for a digit, which meet in a box.
        TwoStringKite as 24 = "two-string-kite",
        /// A digit that a box confines to a row and a column, with a two-place line.
        EmptyRectangle as 25 = "empty-rectangle",
        /// Two cells with the same two candidates, joined by a two-place house.
        WWing as 26 = "w-wing",
        /// An X-Wing but for extra candidates in one box.
        FinnedXWing as 27 = "finned-x-wing",
        /// A Swordfish but for extra candidates in one box.
        FinnedSwordfish as 28 = "finned-swordfish",
        /// A Jellyfish but for extra candidates in one box.
        FinnedJellyfish as 29 = "finned-jellyfish",
        /// A finned X-Wing that lacks a corner.
        SashimiXWing as 45 = "sashimi-x-wing",
        /// A finned Swordfish that would fall apart without its fin.
        SashimiSwordfish as 46 = "sashimi-swordfish",
        /// A finned Jellyfish that would fall apart without its fin.
        SashimiJellyfish as 47 = "sashimi-jellyfish",
        /// A chain of cells that all have the same two candidates.
        RemotePair as 48 = "remote-pair",
        /// One digit's two-place houses, in two opposite colours.
        SimpleColouring as 49 = "simple-colouring",
        /// Two such colourings of one digit that meet.
        MultiColouring as 50 = "multi-colouring",
        /// Four cells with four digits, of which only one can repeat.
        WxyzWing as 51 = "wxyz-wing",
        /// As many cells as digits, in a box and a line together.
        SueDeCoq as 52 = "sue-de-coq",
        /// A chain through two-candidate cells, one of whose ends has a digit.
        XyChain as 53 = "xy-chain",
        /// An X-Wing that uses a box, with or without a fin.
        FrankenXWing as 54 = "franken-x-wing",
        /// A Swordfish that uses a box, with or without a fin.
        FrankenSwordfish as 55 = "franken-swordfish",
        /// A Jellyfish that uses a box, with or without a fin.
        FrankenJellyfish as 56 = "franken-jellyfish",
        /// Trying every way to fill two cells.
        AlignedPairExclusion as 30 = "aligned-pair-exclusion",
        /// A closed chain on one digit.
        XCycle as 31 = "x-cycle",
        /// A closed chain through two-candidate cells.
        YCycle as 32 = "y-cycle",
        /// A forcing chain on one digit.
        XChain as 33 = "x-chain",
        /// A closed chain with links of both kinds.
        MixedCycle as 34 = "mixed-cycle",
        /// Colouring through two-place houses and two-candidate cells.
        Medusa as 57 = "3d-medusa",
        /// An alternating chain that closes, so that each weak link has a true end.
        ContinuousLoop as 58 = "continuous-loop",
        /// Strong and weak links by turns, so that one end is true.
        Aic as 59 = "aic",
        /// A continuous loop with several cells in a node.
        GroupedContinuousLoop as 60 = "grouped-continuous-loop",
        /// An alternating chain with several cells in a node.
        GroupedAic as 61 = "grouped-aic",
        /// Two almost locked sets that cannot both have one digit.
        AlsXz as 62 = "als-xz",
        /// Three almost locked sets in a chain.
        AlsXyWing as 63 = "als-xy-wing",
        /// Four or more almost locked sets in a chain.
        AlsChain as 64 = "als-chain",
        /// A cell each of whose digits locks another set.
        DeathBlossom as 65 = "death-blossom",
        /// An assumption that leads, link by link, to its opposite.
        ForcingChain as 35 = "forcing-chain",
        /// Trying every way to fill three cells.
        AlignedTripleExclusion as 36 = "aligned-triple-exclusion",
        /// A contradiction that follows from one digit alone.
        Nishio as 37 = "nishio",
        /// Every candidate of a cell leads to the same result.
        CellForcingChain as 38 = "cell-forcing-chain",
        /// Every place for a digit in a house leads to the same result.
        RegionForcingChain as 39 = "region-forcing-chain",
        /// Chains whose links may rest on several earlier ones.
        DynamicForcingChain as 40 = "dynamic-forcing-chain",
        /// Dynamic chains with intersections, pairs and X-Wings inside.
        DynamicForcingChainPlus as 41 = "dynamic-forcing-chain-plus",
        /// Dynamic chains with other chains inside.
        NestedForcingChain as 42 = "nested-forcing-chain",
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
            Self::HiddenRectangle => "Hidden Rectangle",
            Self::AvoidableRectangle => "Avoidable Rectangle",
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
            Self::SashimiXWing => "Sashimi X-Wing",
            Self::SashimiSwordfish => "Sashimi Swordfish",
            Self::SashimiJellyfish => "Sashimi Jellyfish",
            Self::RemotePair => "Remote Pair",
            Self::SimpleColouring => "Simple Colouring",
            Self::MultiColouring => "Multi-Colouring",
            Self::WxyzWing => "WXYZ-Wing",
            Self::SueDeCoq => "Sue de Coq",
            Self::XyChain => "XY-Chain",
            Self::FrankenXWing => "Franken X-Wing",
            Self::FrankenSwordfish => "Franken Swordfish",
            Self::FrankenJellyfish => "Franken Jellyfish",
            Self::AlignedPairExclusion => "Aligned Pair Exclusion",
            Self::XCycle => "X-Cycle",
            Self::YCycle => "Y-Cycle",
            Self::XChain => "X-Chain",
            Self::MixedCycle => "Mixed Cycle",
            Self::Medusa => "3D Medusa",
            Self::ContinuousLoop => "Continuous Loop",
            Self::Aic => "Alternating Inference Chain",
            Self::GroupedContinuousLoop => "Grouped Continuous Loop",
            Self::GroupedAic => "Grouped Alternating Inference Chain",
            Self::AlsXz => "ALS-XZ",
            Self::AlsXyWing => "ALS-XY-Wing",
            Self::AlsChain => "ALS Chain",
            Self::DeathBlossom => "Death Blossom",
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
