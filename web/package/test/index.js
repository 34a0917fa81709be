// One process runs every file, so that the package is packed and installed once.
import "./three.js";
import "./larger.js";
import "./solver.js";
import "./vanishing.js";
import "./parse.js";
import "./game.js";
import "./packaging.js";
