skip: पाठ पर जाएँ
contents: विषय-सूची
all-contents: सभी अध्याय दिखाएँ
subsections: "{name} के अध्याय"
on-this-page: इस पृष्ठ पर
chapter: अध्याय {name}
chapters: पिछला और अगला अध्याय
previous: पिछला
next: अगला
start: पढ़ना शुरू करें
in-this-book: इस पुस्तक में
download: डाउनलोड
edit: यह पृष्ठ संपादित करें
heading-link: इस खंड का लिंक
dark-scheme: गहरे रंग
feed: फ़ीड
language: भाषा
version: संस्करण
untranslated: इस अध्याय का अनुवाद अभी नहीं हुआ है, इसलिए यह मूल भाषा में दिखाया गया है।
search: खोजें
search-prompt: इस पुस्तक में खोजें
search-none: कुछ नहीं मिला।
search-count: "परिणाम: {name}"
search-lacks: "इनके बिना: {name}"
search-failed: खोज अनुक्रमणिका लोड नहीं हो सकी।
close: बंद करें
note: टिप्पणी
tip: सुझाव
important: महत्वपूर्ण
warning: चेतावनी
caution: सावधान
experiment: प्रयोग
details: विवरण
done: पूरा
not-done: अधूरा
footnotes: पाद-टिप्पणियाँ
back-to-text: पाठ पर लौटें
copy: कॉपी करें
copied: कॉपी हो गया
copy-failed: कॉपी नहीं हो सका
reveal: छिपी पंक्तियाँ दिखाएँ
output: आउटपुट
fails: जानबूझकर गलत
smell: "कोड स्मेल: {name}"
change-from: “{name}” से क्या बदला
verified: संरचना जाँची गई
diagram: कोड से बना क्लास आरेख।
diagram-of: "{name}: कोड से बना क्लास आरेख।"
enlarge: बड़ा करें
unchanged: "अपरिवर्तित पंक्तियाँ: {name}"
whole-program: इस चरण पर पूरा प्रोग्राम
callout: टिप्पणी {name}
all-members: सभी सदस्य दिखाएँ
previous-call: पिछली कॉल
next-call: अगली कॉल
catalogue: पैटर्न सूची
roles: भूमिकाएँ
shown-in: यहाँ दिखाया गया
related: संबंधित
type-index: टाइप अनुक्रमणिका
subject-index: विषय अनुक्रमणिका
index: अनुक्रमणिका
not-found: पृष्ठ नहीं मिला
not-found-advice: इस पते पर कोई पृष्ठ नहीं है। शायद वह कहीं और चला गया है; विषय-सूची या खोज आज़माएँ।
moved: इस पृष्ठ का पता बदल गया है।
category-creational: सृजनात्मक
category-structural: संरचनात्मक
category-behavioural: व्यवहारात्मक
category-architectural: आर्किटेक्चर संबंधी
key: उदाहरणों की कुंजी
key-link: तीरों की कुंजी
key-diagrams: क्लास आरेख
key-boxes: हर डिब्बा एक टाइप है, और उसकी भूमिका नाम के नीचे तिरछे अक्षरों में है। निजी सदस्य पर − लगा है और स्टैटिक सदस्य रेखांकित है। तीर की नोक पर * का अर्थ अनेक है और 0..1 का अर्थ एक या कोई नहीं।
arrow-inherits: इनहेरिट करता है
arrow-conforms: पालन या कार्यान्वयन करता है
arrow-holds: बताई गई प्रॉपर्टी में रखता है
arrow-owns: "स्वामी है: बनाता और रखता है"
arrow-gathers: संग्रह रखता है
arrow-weak: कमज़ोर संदर्भ रखता है, जीवित नहीं रखता
arrow-uses: रखे बिना उपयोग करता या बनाता है
key-smells: कोड स्मेल
smell-sign: "लक्षण:"
smell-remedy: "उपाय:"
