import { addSymbols } from "../../../kit/art";
import art from "./symbols.svg?raw";

addSymbols(art);
