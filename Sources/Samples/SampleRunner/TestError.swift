/// A problem of the machine, not of the book, that keeps all samples from being tested.
package struct TestError: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }
}
