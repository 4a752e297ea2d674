import BookModel
import Foundation
import Host
import SequenceAlgorithms

/// The result of one call of the compiler.
enum Compilation {
    case succeeded
    case lacksModule(String, at: SourceSpan)
    /// The code is wrong.
    case rejected([Diagnostic])
    /// The compiler gave up or could not start, which proves nothing about the code.
    case inconclusive([Diagnostic])

    /// Later errors mostly follow from the first ones.
    private static let errorsShown = 10

    /// A missing module that `isMisspelt` is the code's fault, and not the machine's.
    init(
        _ outcome: Subprocess.Outcome, seconds: Int, sources: SourceMap,
        messages: RunRecipe.Messages,
        isMisspelt: (String) -> Bool = { _ in false }
    ) {
        guard outcome.ending != .exited(0) else {
            self = .succeeded
            return
        }
        let written = sources.text(of: outcome.errors + outcome.output)
        let errors = Self.errors(in: messages.errors?.matches(in: written) ?? [], sources: sources)
        let missing = messages.missingModules(in: written, isMisspelt: isMisspelt)
        if outcome.ending == .timedOut {
            let message = "compiling this took more than \(seconds) s"
            self = .inconclusive([
                Diagnostic(.limit, message, at: sources.whole, fix: .raiseTimeout)
            ])
        } else if let fault = MachineFault.finding(.sampleCompile, for: outcome, sources: sources) {
            self = .inconclusive([fault])
        } else if let missing = missing.first, let name = missing["name"] {
            self = .lacksModule(name, at: sources.span(of: missing) ?? sources.whole)
        } else if errors.isEmpty {
            let lines = written.printedLines
            let named = lines.filter {
                $0.contains("error") || $0.contains(/\w(?:Error|Exception)\b/)
            }
            let cause = (named.isEmpty ? lines : named).prefix(3).map { Diagnostic.Note($0) }
            let message = "the compiler or the linker stopped without naming a line"
            self = .inconclusive([
                Diagnostic(.sampleCompile, message, at: sources.whole, notes: cause)
            ])
        } else {
            self = .rejected(Array(errors.prefix(Self.errorsShown)))
        }
    }

    /// A note at the same place as its error only offers an editor's fix-it.
    private static func errors(in matches: [TextPattern.Match], sources: SourceMap) -> [Diagnostic]
    {
        var errors: [Diagnostic] = []
        for match in matches {
            let span = sources.span(of: match)
            if match["note"] == nil {
                // An error in a file that is not the book's keeps that file's name.
                let place = span == nil ? [match["file"], match["line"]].compactMap(\.self) : []
                let message =
                    place.isEmpty
                    ? match.message : "\(place.joined(separator: ":")): \(match.message)"
                errors.append(Diagnostic(.sampleCompile, message, at: span ?? sources.whole))
            } else if let span, let last = errors.indices.last, span != errors[last].span {
                errors[last].notes.append(Diagnostic.Note(match.message, at: span))
            }
        }
        return errors.distinct { Located($0.message, at: $0.span) }
    }
}

extension RunRecipe.Messages {
    /// None if any of them is misspelt, because that is a failure on every machine.
    func missingModules(in written: String, isMisspelt: (String) -> Bool) -> [TextPattern.Match] {
        let matches = missing?.matches(in: written) ?? []
        return matches.compactMap { $0["name"] }.contains(where: isMisspelt) ? [] : matches
    }
}

extension Fix {
    static let raiseTimeout = Fix(
        "if it needs longer, set 'timeout:' in the front matter or in book.yml")
}
