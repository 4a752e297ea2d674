import BookModel
import SampleRunner
import Testing

@Suite struct SamplePackageTests {
    @Test func targetNamesAreSafeAndDistinct() {
        let files = [
            "State.md", "old/state.md", "2015-9-26 Façade.md", "观察者.md", "mvc/README.md",
            "README.md",
        ]
        let chapters =
            files.map { TestChapter(fence("swift run", "f()"), file: $0) }
            + [TestChapter(fence("swift run group=\"../x y\"", "f()"))]
        let targets = SamplePackage.files(
            named: "", chapters: chapters, modules: [], recipe: .swift
        ).map(\.url)
            .filter { $0.hasPrefix("Sources/") }.map { Path.name(of: Path.folder(of: $0)) }
        #expect(
            targets == [
                "state_1", "state_1_2", "sample_2015_9_26_facade_1", "sample_1", "mvc_1",
                "sample_1_2", "a_x_y",
            ])
    }
}
