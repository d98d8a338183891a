// Every widget but the maker. esbuild makes dist/tutorial.js of this.
import "./theme/frame.js";
import "./course/course.js";
import "./editor/editor.js";
import "./ending/chooser.js";
import "./practice/practice.js";
import "./progress/progress.js";
import "./quiz/quiz.js";
import "./sheet/kit.js";
import "./sheet/sheet.js";
