import SequenceAlgorithms
import TestSupport
import Testing

struct SequenceTests {
    @Test func theFirstOfEachKeyStaysInItsPlace() {
        #expect([3, 1, 3, 2, 1].distinct() == [3, 1, 2])
        #expect(["bb", "a", "cc", "d"].distinct(by: \.count) == ["bb", "a"])
    }

    @Test(arguments: [("", "a", 0), ("ab", "abc", 2), ("abc", "axc", 1)])
    func aSharedPrefixEndsAtTheFirstDifference(one: String, other: String, count: Int) {
        #expect(one.sharedPrefixCount(with: other) == count)
    }

    @Test(arguments: 0...5) func aPartitionPointCountsWhatPasses(length: Int) {
        for limit in 0...length {
            #expect(Array(0..<length).partitionPoint { $0 < limit } == limit)
        }
    }

    @Test(arguments: [0, 1, 2, 7, 40, 3_000]) func changesLeadFromTheOldTextToTheNew(length: Int) {
        var random = SeededGenerator(seed: UInt64(length))
        let (old, new) = (lines(length, using: &random), lines(length + 1, using: &random))
        var (before, after) = ([String](), [String]())
        for change in LineChange.all(from: old, to: new) {
            switch change {
            case .kept(let index):
                before.append(new[index])
                after.append(new[index])
            case .removed(let index): before.append(old[index])
            case .added(let index): after.append(new[index])
            }
        }
        #expect(before == old && after == new)
    }

    private func lines(_ count: Int, using random: inout SeededGenerator) -> [String] {
        (0..<count).map { _ in String(Int.random(in: 0...3, using: &random)) }
    }
}
