/// Numbers distinct words from 0, in the order they are met. This is the index's inner loop, where
/// a `Dictionary` would spend most of the time making and hashing keys.
struct WordTable {
    private struct Slot {
        var fingerprint: UInt64 = 0
        var number = -1

        var isVacant: Bool { number < 0 }
    }

    /// Open addressing, at most half full. The count is a power of two.
    private var slots = [Slot](repeating: Slot(), count: 2_048)
    private var count = 0

    /// A new word gets the next number.
    @inline(__always)
    mutating func number(of word: Bytes) -> Int {
        let fingerprint = Fingerprint(word).bits
        let slot = slots[position(of: fingerprint)]
        return slot.isVacant ? insert(fingerprint) : slot.number
    }

    private mutating func insert(_ fingerprint: UInt64) -> Int {
        if count * 2 >= slots.count {
            let old = slots
            slots = [Slot](repeating: Slot(), count: old.count * 2)
            for slot in old where !slot.isVacant { slots[position(of: slot.fingerprint)] = slot }
        }
        slots[position(of: fingerprint)] = Slot(fingerprint: fingerprint, number: count)
        count += 1
        return count - 1
    }

    private func position(of fingerprint: UInt64) -> Int {
        let mask = slots.count - 1
        var position = Int(truncatingIfNeeded: fingerprint) & mask
        while slots[position].fingerprint != fingerprint, !slots[position].isVacant {
            position = (position + 1) & mask
        }
        return position
    }
}
