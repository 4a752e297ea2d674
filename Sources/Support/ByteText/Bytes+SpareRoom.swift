extension [UInt8] {
    /// A copy with no unused capacity, for bytes that are kept. An array that has grown may use
    /// twice the memory that it needs.
    package var withoutSpareRoom: [UInt8] { withUnsafeBufferPointer(Array.init) }
}
