import SwiftScanner

/// Why some code is kept from the parser, which would take too long over it.
enum Refusal: Equatable {
    case tooDeep
    case tooManyFaults(from: Int)

    init?(of bytes: [UInt8]) {
        if Nesting.isSurelyShallow(bytes) { return nil }
        let scan = Scan(bytes)
        if Nesting.isTooDeep(scan.unquotingInterpolations) {
            self = .tooDeep
        } else if let offset = Preflight.obstacle(in: scan) {
            self = .tooManyFaults(from: offset)
        } else {
            return nil
        }
    }

    /// With its offset counting the sample's bytes.
    func placed(in scaffold: Scaffold) -> Refusal {
        guard case .tooManyFaults(let offset) = self else { return self }
        return .tooManyFaults(from: scaffold.sampleOffset(of: offset))
    }
}
