import Foundation

/// Writes a child's input and reads its two outputs in turn, so that neither side waits on a full
/// pipe.
struct ChildStreams {
    private(set) var output: [UInt8] = []
    private(set) var errors: [UInt8] = []
    private var unsent: ArraySlice<UInt8>
    /// Input, output and errors. `poll` ignores one that has been closed and set to -1.
    private var pipes: [pollfd]
    private var chunk = [UInt8](repeating: 0, count: 64 << 10)

    init(_ child: ChildProcess, input: [UInt8]) {
        unsent = input[...]
        pipes = [(child.input, POLLOUT), (child.output, POLLIN), (child.errors, POLLIN)].map {
            pollfd(fd: $0, events: Int16($1), revents: 0)
        }
    }

    var byteCount: Int { output.count + errors.count }

    /// Returns whether any pipe was ready.
    @discardableResult
    mutating func exchange(waiting: Bool) -> Bool {
        // Once its pipes have closed, a child is nearly always about to exit.
        let milliseconds: Int32 = pipes.allSatisfy { $0.fd < 0 } ? 1 : 20
        guard poll(&pipes, 3, waiting ? milliseconds : 0) > 0 else { return false }
        if pipes[0].revents != 0 { send() }
        if pipes[1].revents != 0 { output += receive(from: 1) }
        if pipes[2].revents != 0 { errors += receive(from: 2) }
        return true
    }

    mutating func close() {
        for index in pipes.indices { close(index) }
    }

    private mutating func send() {
        let count = unsent.withUnsafeBytes { write(pipes[0].fd, $0.baseAddress, $0.count) }
        unsent = unsent.dropFirst(max(0, count))
        if unsent.isEmpty || (count < 0 && errno != EAGAIN) { close(0) }
    }

    private mutating func receive(from index: Int) -> ArraySlice<UInt8> {
        let count = read(pipes[index].fd, &chunk, chunk.count)
        if count == 0 || (count < 0 && errno != EAGAIN) { close(index) }
        return chunk.prefix(max(0, count))
    }

    private mutating func close(_ index: Int) {
        if pipes[index].fd >= 0 { Foundation.close(pipes[index].fd) }
        pipes[index].fd = -1
    }
}
