import BookBuilder
import BookModel
import PatternChecker

/// `patternbook explain FILE:LINE`.
struct PlaceExplanation {
    private let file: String
    private let line: Int
    private let console: Console

    /// Nil unless `subject` is a place. A column after the line, as findings have it, is ignored.
    init?(_ subject: String, console: Console) {
        guard let place = subject.wholeMatch(of: /(.+?):([0-9]+)(?::[0-9]+)?:?/),
            let line = Int(place.2)
        else {
            return nil
        }
        (file, self.line, self.console) = (String(place.1), line, console)
    }

    func text() throws -> String {
        let location = try BookLocation(path: console.absolute(file), named: file)
        guard let explanation = try Book(at: location, output: nil).explainProgram(atLine: line)
        else {
            let message =
                """
                there is no checked sample or claim at \(file):\(line); give a line inside a code \
                fence
                """
            throw UsageError(message: message, command: .explain)
        }
        return explanation.text { console.display(location.absolute($0)) }
    }
}
