import Testing

@testable import SearchIndex

struct WordSplitterTests {
    @Test(arguments: [
        ("Don't stop_me, 42!", "don t stop me 42"),
        ("SharePromptView", "sharepromptview promptview view"),
        (
            "UIViewController loadURL UTF8View",
            "uiviewcontroller viewcontroller controller loadurl url utf8view view"
        ),
        ("Façade Fac\u{327}ade Straße İz ΟΔΟΣ οδός", "facade facade strasse iz οδοσ οδοσ"),
        ("grandÉcran ﬁn Ｖｉｅｗ co\u{AD}op", "grandecran ecran fin view coop"),
        ("观察者", "观察 察者 者"),
        ("用Swift写。好", "用 swift 写 好"),
        ("パス ﾊﾟｽ", "ハ\u{309A} \u{309A}ス ス ハ\u{309A} \u{309A}ス ス"),
        ("C++17, F# and a#b or ab++", "c 17 f and a b or ab c++ f#"),
        ("버튼", "\u{1107}\u{1165}\u{1110}\u{1173}\u{11AB} \u{1110}\u{1173}\u{11AB}"),
        ("\u{6A9}\u{640}\u{6CC}\u{200C}\u{629} \u{6F4}\u{662}", "\u{643}\u{64A}\u{647} \u{647} 42"),
        ("— 🐝 …", ""),
        (String(repeating: "я", count: 40), String(repeating: "я", count: 32)),
    ])
    func splits(text: String, expected: String) {
        var splitter = WordSplitter()
        var words: [String] = []
        splitter.split(text) { words.append(String(decoding: $0, as: UTF8.self)) }
        #expect(words.joined(separator: " ") == expected)
    }
}
