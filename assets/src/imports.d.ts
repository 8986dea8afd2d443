/** A game-icons outline, supplied by the build. */
declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "*.css";
