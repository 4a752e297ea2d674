skip: پرش به متن
contents: فهرست مطالب
all-contents: نمایش همهٔ فصل‌ها
subsections: فصل‌های زیر {name}
on-this-page: در این صفحه
chapter: فصل {name}
chapters: فصل قبل و بعد
previous: قبلی
next: بعدی
start: شروع خواندن
in-this-book: در این کتاب
download: دریافت
edit: ویرایش این صفحه
heading-link: پیوند به این بخش
dark-scheme: رنگ‌های تیره
feed: خوراک
language: زبان
version: نسخه
untranslated: این فصل هنوز ترجمه نشده است و به زبان اصلی نمایش داده می‌شود.
search: جستجو
search-prompt: جستجو در این کتاب
search-none: چیزی پیدا نشد.
search-count: "نتایج: {name}"
search-lacks: "بدون: {name}"
search-failed: نمایهٔ جستجو بارگیری نشد.
close: بستن
note: یادداشت
tip: نکته
important: مهم
warning: هشدار
caution: احتیاط
experiment: آزمایش
details: جزئیات
done: انجام شد
not-done: انجام نشد
footnotes: پانویس‌ها
back-to-text: بازگشت به متن
copy: کپی
copied: کپی شد
copy-failed: کپی نشد
reveal: نمایش خط‌های پنهان
output: خروجی
fails: عمداً نادرست
smell: "بوی بد کد: {name}"
change-from: تغییرات نسبت به «{name}»
verified: ساختار بررسی شد
diagram: نمودار کلاس، رسم‌شده از روی کد.
diagram-of: "{name}: نمودار کلاس، رسم‌شده از روی کد."
enlarge: بزرگ‌نمایی
unchanged: "خط‌های بدون تغییر: {name}"
whole-program: کل برنامه در این گام
callout: یادداشت {name}
all-members: نمایش همهٔ اعضا
previous-call: فراخوانی قبلی
next-call: فراخوانی بعدی
catalogue: فهرست الگوها
roles: نقش‌ها
shown-in: آمده در
related: مرتبط
type-index: نمایهٔ نوع‌ها
subject-index: نمایهٔ موضوعی
index: نمایه
not-found: صفحه پیدا نشد
not-found-advice: در این نشانی صفحه‌ای نیست. شاید جابه‌جا شده باشد؛ فهرست یا جستجو را امتحان کنید.
moved: این صفحه جابه‌جا شده است.
category-creational: سازنده
category-structural: ساختاری
category-behavioural: رفتاری
category-architectural: معماری
key: راهنمای نمونه‌ها
key-link: راهنمای پیکان‌ها
key-diagrams: نمودارهای کلاس
key-boxes: هر جعبه یک نوع است و نقش آن با حروف کج زیر نامش آمده است. عضو خصوصی با − و عضو ایستا با زیرخط مشخص می‌شود. در نوک پیکان، * یعنی چندین و 0..1 یعنی یکی یا هیچ.
arrow-inherits: ارث می‌برد از
arrow-conforms: پیروی یا پیاده‌سازی می‌کند
arrow-holds: در ویژگی نام‌برده نگه می‌دارد
arrow-owns: "مالک است: می‌سازد و نگه می‌دارد"
arrow-gathers: مجموعه‌ای از آن را نگه می‌دارد
arrow-weak: با ارجاع ضعیف نگه می‌دارد
arrow-uses: استفاده می‌کند یا می‌سازد، بدون نگه‌داشتن
key-smells: بوهای بد کد
smell-sign: "نشانه:"
smell-remedy: "راه‌حل:"
