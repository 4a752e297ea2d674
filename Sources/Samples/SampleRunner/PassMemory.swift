import Host

/// Where passes are kept from one run to the next.
package struct PassMemory: Sendable {
    package var has: @Sendable (ContentHash) -> Bool
    package var add: @Sendable (ContentHash) -> Void

    package init(
        has: @escaping @Sendable (ContentHash) -> Bool,
        add: @escaping @Sendable (ContentHash) -> Void
    ) {
        self.has = has
        self.add = add
    }
}
