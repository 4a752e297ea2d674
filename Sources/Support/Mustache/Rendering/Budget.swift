/// How much work one rendering may take. It grows with the data, so a large page passes and a
/// template that includes itself many times is stopped quickly.
struct Budget {
    private static let baseSteps = 250_000
    private static let stepsForEachValue = 1_000
    private static let bytesInStep = 32

    var steps = 0
    private var allowance = baseSteps
    /// Measured only once the base is spent, which an ordinary page never does.
    private var unmeasuredData: MustacheValue?

    init(data: MustacheValue) {
        unmeasuredData = data
    }

    mutating func isSpent(bytesWritten: Int) -> Bool {
        let spent = steps + bytesWritten / Self.bytesInStep
        if spent > allowance, let data = unmeasuredData.take() {
            allowance += Self.allowance(for: data)
        }
        return spent > allowance
    }

    private static func allowance(for value: MustacheValue) -> Int {
        switch value {
        case .null, .bool, .string: stepsForEachValue + value.text.utf8.count
        case .list(let items): items.reduce(stepsForEachValue) { $0 + allowance(for: $1) }
        case .object(let members):
            members.values.reduce(stepsForEachValue) { $0 + allowance(for: $1) }
        }
    }
}
