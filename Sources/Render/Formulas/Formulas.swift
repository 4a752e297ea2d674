import BookModel
import Foundation
import Host

/// Why a formula's TeX cannot be read.
package struct FormulaFault: Error, Hashable, Sendable {
    package var message: String
    /// The same TeX will always fail in this way, and the fault may be cached.
    package var dependsOnlyOnInput: Bool
}

/// Turns TeX into MathML with latex2mathml, in one Python process for all of a build's formulas.
package enum Formulas {
    /// Scripts/python-packages.txt names the same one.
    private static let version = "3.81.1"

    /// Part of a cached formula's key.
    package static let identity = "latex2mathml " + version
    package static let installCommand = PythonScript.installCommand(
        for: "latex2mathml", version: version)

    private struct Answer: Decodable {
        var mathML: String?
        var fault: String?
    }

    /// For each formula, one `<math>` element that is safe in a page and is both XML and HTML.
    package static func mathML(of formulas: [Formula]) throws(ToolFailure) -> [Result<
        String, FormulaFault
    >] {
        var script = PythonScript(
            EmbeddedFiles.all["formula.py", default: ""], needing: "latex2mathml", version: version)
        script.secondsForRequest = 10
        return zip(try script.answers(to: formulas.map { [$0.tex] }), formulas).map {
            result, formula in
            if case .failure(.failed(let reason)) = result {
                return .failure(
                    FormulaFault(
                        message: "latex2mathml failed on it: \(reason)", dependsOnlyOnInput: false))
            }
            let answer = try? JSONDecoder().decode(Answer.self, from: Data(result.get()))
            if let cleaned = answer?.mathML.flatMap({ MathML.cleaned($0, of: formula) }) {
                return .success(cleaned)
            }
            let message =
                answer?.fault ?? "it is nested too deeply, or has a character that no page may hold"
            return .failure(FormulaFault(message: message, dependsOnlyOnInput: true))
        }
    }
}
