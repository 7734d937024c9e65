import { addSymbols } from "../../../kit/art";
import symbols from "./board.svg?raw";

addSymbols(symbols);
