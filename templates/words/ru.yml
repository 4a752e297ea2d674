skip: Перейти к тексту
contents: Содержание
all-contents: Показать все главы
subsections: Главы раздела {name}
on-this-page: На этой странице
chapter: Глава {name}
chapters: Предыдущая и следующая главы
previous: Назад
next: Далее
start: Начать чтение
in-this-book: В этой книге
download: Скачать
edit: Редактировать страницу
heading-link: Ссылка на этот раздел
dark-scheme: Тёмные цвета
feed: Лента
language: Язык
version: Версия
untranslated: Эта глава ещё не переведена и показана на языке оригинала.
search: Поиск
search-prompt: Искать в книге
search-none: Ничего не найдено.
search-count: "Результаты: {name}"
search-lacks: "Без: {name}"
search-failed: Не удалось загрузить поисковый индекс.
close: Закрыть
note: Примечание
tip: Совет
important: Важно
warning: Предупреждение
caution: Осторожно
experiment: Эксперимент
details: Подробности
done: Сделано
not-done: Не сделано
footnotes: Сноски
back-to-text: Назад к тексту
copy: Копировать
copied: Скопировано
copy-failed: Не удалось скопировать
reveal: Показать скрытые строки
output: Вывод
fails: Намеренная ошибка
smell: "Запах кода: {name}"
change-from: Что изменилось по сравнению с «{name}»
verified: Структура проверена
diagram: Диаграмма классов, построенная по коду.
diagram-of: "{name}: диаграмма классов, построенная по коду."
enlarge: Увеличить
unchanged: "Строк без изменений: {name}"
whole-program: Вся программа на этом шаге
callout: Примечание {name}
all-members: Показать все члены типов
previous-call: Предыдущий вызов
next-call: Следующий вызов
catalogue: Каталог паттернов
roles: Роли
shown-in: Где показан
related: Связанные
type-index: Указатель типов
subject-index: Предметный указатель
index: Указатель
not-found: Страница не найдена
not-found-advice: "По этому адресу нет страницы. Возможно, она перемещена: откройте содержание или поиск."
moved: Эта страница перемещена.
category-creational: Порождающие
category-structural: Структурные
category-behavioural: Поведенческие
category-architectural: Архитектурные
key: Обозначения в примерах
key-link: Обозначения стрелок
key-diagrams: Диаграммы классов
key-boxes: Каждый прямоугольник — тип; его роль указана курсивом под именем. Закрытый член помечен знаком −, статический подчёркнут. У острия стрелки * означает «много», а 0..1 — «один или ни одного».
arrow-inherits: наследует от
arrow-conforms: соответствует или реализует
arrow-holds: хранит в указанном свойстве
arrow-owns: "владеет: создаёт и хранит"
arrow-gathers: хранит коллекцию
arrow-weak: хранит слабую ссылку, не продлевая жизнь
arrow-uses: использует или создаёт, не сохраняя
key-smells: Запахи кода
smell-sign: "Признак:"
smell-remedy: "Решение:"
