/// A mistake on the command line. `command` is the one whose help is pointed to.
struct UsageError: Error {
    var message: String
    var command: Command?
}
