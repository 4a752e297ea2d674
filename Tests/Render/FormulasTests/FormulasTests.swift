import BookModel
import Formulas
import Host
import Testing

@Suite(.enabled(if: (try? Formulas.mathML(of: [Formula(tex: "x", isDisplay: false)])) != nil))
struct FormulasTests {
    private func results(_ formulas: [String]) throws -> [Result<String, FormulaFault>] {
        try Formulas.mathML(of: formulas.map { Formula(tex: $0, isDisplay: true) })
    }

    @Test func writesMathML() throws {
        let cases = [
            (#"\frac{n}{2}"#, "<mfrac><mrow><mi>n</mi></mrow><mrow><mn>2</mn></mrow></mfrac>"),
            (
                #"\alpha < 1"#,
                #"alttext="\alpha &lt; 1" display="block"><mrow><mi>α</mi><mo>&lt;</mo>"#
            ),
            (#"\text{</math><script>}"#, "<mtext>&lt;/math&gt;&lt;script&gt;</mtext>"),
            (#"\href{https://example.test}{y}"#, "<mrow><mrow><mrow><mi>y</mi>"),
            (#"\begin{aligned}a&=b\\c&=d\end{aligned}"#, "</mtr><mtr>"),
            (#"a \\ b"#, "</mtr><mtr>"),
        ]
        for (result, (tex, markup)) in zip(try results(cases.map(\.0)), cases) {
            #expect(try result.get().contains(markup), "\(tex)")
        }
    }

    @Test func namesEachFault() throws {
        let cases = [
            (#"\frac{n}{"#, "never closed"), ("a}", "closes nothing"),
            (#"\frac{n}"#, "lacks one of its parts"),
            (#"\fraq{n}{2}"#, #"'\fraq'"#), ("x^", "missing super"), ("\u{1}", "character"),
        ]
        for (result, (tex, words)) in zip(try results(cases.map(\.0)), cases) {
            let fault = #expect(throws: FormulaFault.self, "\(tex)") { try result.get() }
            #expect(
                fault?.message.contains(words) == true && fault?.dependsOnlyOnInput == true,
                "\(fault as Any)")
        }
    }
}
