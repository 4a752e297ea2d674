skip: انتقل إلى النص
contents: المحتويات
all-contents: عرض كل الفصول
subsections: الفصول تحت {name}
on-this-page: في هذه الصفحة
chapter: الفصل {name}
chapters: الفصل السابق والتالي
previous: السابق
next: التالي
start: ابدأ القراءة
in-this-book: في هذا الكتاب
download: تنزيل
edit: حرّر هذه الصفحة
heading-link: رابط إلى هذا القسم
dark-scheme: ألوان داكنة
feed: الخلاصة
language: اللغة
version: الإصدار
untranslated: لم يُترجم هذا الفصل بعد، لذا يُعرض بلغته الأصلية.
search: بحث
search-prompt: ابحث في هذا الكتاب
search-none: لم يُعثر على شيء.
search-count: "النتائج: {name}"
search-lacks: "بدون: {name}"
search-failed: تعذّر تحميل فهرس البحث.
close: إغلاق
note: ملاحظة
tip: نصيحة
important: مهم
warning: تحذير
caution: تنبيه
experiment: تجربة
details: التفاصيل
done: تم
not-done: لم يتم
footnotes: الحواشي
back-to-text: العودة إلى النص
copy: نسخ
copied: تم النسخ
copy-failed: تعذّر النسخ
reveal: إظهار الأسطر المخفية
output: المخرجات
fails: خطأ مقصود
smell: "علامة سوء تصميم: {name}"
change-from: ما الذي تغيّر عن «{name}»
verified: تم فحص البنية
diagram: مخطط أصناف مرسوم من الشيفرة.
diagram-of: "{name}: مخطط أصناف مرسوم من الشيفرة."
enlarge: تكبير
unchanged: "أسطر بلا تغيير: {name}"
whole-program: البرنامج كاملًا في هذه الخطوة
callout: ملاحظة {name}
all-members: إظهار كل الأعضاء
previous-call: الاستدعاء السابق
next-call: الاستدعاء التالي
catalogue: دليل الأنماط
roles: الأدوار
shown-in: يظهر في
related: ذات صلة
type-index: فهرس الأنواع
subject-index: فهرس الموضوعات
index: الفهرس
not-found: الصفحة غير موجودة
not-found-advice: لا توجد صفحة بهذا العنوان. ربما نُقلت؛ جرّب المحتويات أو البحث.
moved: نُقلت هذه الصفحة.
category-creational: إنشائية
category-structural: هيكلية
category-behavioural: سلوكية
category-architectural: معمارية
key: مفتاح الأمثلة
key-link: مفتاح الأسهم
key-diagrams: مخططات الأصناف
key-boxes: كل صندوق نوع، ودوره مكتوب بخط مائل تحت اسمه. العضو الخاص معلَّم بـ −، والساكن تحته خط. عند رأس السهم تعني * الكثير، وتعني 0..1 واحدًا أو لا شيء.
arrow-inherits: يرث من
arrow-conforms: يطابق أو ينفّذ
arrow-holds: يحتفظ به في الخاصية المذكورة
arrow-owns: "يملكه: ينشئه ويحتفظ به"
arrow-gathers: يحتفظ بمجموعة من
arrow-weak: يحتفظ به بمرجع ضعيف دون أن يبقيه حيًا
arrow-uses: يستخدمه أو ينشئه دون الاحتفاظ به
key-smells: علامات سوء التصميم
smell-sign: "العلامة:"
smell-remedy: "العلاج:"
