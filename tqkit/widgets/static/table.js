/*! tqkit's table, built from assets/src by `npm run build`.
Includes Preact (MIT, (c) Jason Miller) and icons from game-icons.net
(CC BY 3.0, by Lorc, Delapouite and contributors). */
var r={render({el:e}){e.className="tq-table"}};export{r as default};
