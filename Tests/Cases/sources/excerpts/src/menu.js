export function menu(items) {
  const options = {
    title: "Menu",
    sorted: true,
    items,
  };
  return show(options);
}
