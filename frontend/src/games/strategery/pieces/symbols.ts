import { addSymbols } from "../../../table/art";
import art from "./art.svg?raw";

addSymbols(art);
