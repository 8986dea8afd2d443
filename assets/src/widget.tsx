import "./styles/index.css";

export default {
  render({ el }: { el: HTMLElement }) {
    el.className = "tq-table";
  },
};
