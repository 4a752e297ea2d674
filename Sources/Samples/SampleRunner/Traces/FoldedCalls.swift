/// A trace as a tree in which repeated calls stand once, with their count.
struct FoldedCalls {
    /// The numbers inside a step are indices into `steps`. Equal steps are stored once, so that
    /// they can be compared by number.
    enum Step: Hashable {
        case call(Call, inside: [Int])
        case loop(count: Int, body: [Int])
    }

    /// A longer run of steps is not tried as the body of a loop.
    private static let longestBody = 16

    private(set) var steps: [Step] = []
    private(set) var top: [Int] = []
    private var numbers: [Step: Int] = [:]

    /// A constructor that makes no call is left out, since it would only lengthen the drawing.
    init(_ trace: Trace) {
        var open: [(index: Int, inside: [Int])] = []
        // A caller that was suspended is no longer open, so its later calls stand at the top.
        func close(upTo caller: Int?) {
            while let (index, inside) = open.last, index != caller {
                let call = trace.calls[index]
                open.removeLast()
                if call.method == Call.constructor, inside.isEmpty { continue }
                let step = number(of: .call(call, inside: folding(inside)))
                if open.isEmpty {
                    top.append(step)
                } else {
                    open[open.count - 1].inside.append(step)
                }
            }
        }
        for (index, caller) in trace.callers.enumerated() {
            close(upTo: caller)
            open.append((index, []))
        }
        close(upTo: nil)
        top = folding(top)
    }

    private mutating func number(of step: Step) -> Int {
        if let number = numbers[step] { return number }
        numbers[step] = steps.count
        steps.append(step)
        return steps.count - 1
    }

    /// Short bodies are folded first, so that an inner loop is one step of the loop around it.
    private mutating func folding(_ sequence: [Int]) -> [Int] {
        var sequence = sequence
        for length in 1...Self.longestBody where length * 2 <= sequence.count {
            var (folded, start) = ([Int](), 0)
            while start < sequence.count {
                let body = sequence[start...].prefix(length)
                var count = 1
                while sequence[(start + body.count * count)...].starts(with: body) { count += 1 }
                folded.append(
                    count > 1 ? number(of: .loop(count: count, body: Array(body))) : sequence[start]
                )
                start += count > 1 ? length * count : 1
            }
            sequence = folded
        }
        return sequence
    }
}
