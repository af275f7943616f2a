import { serve } from "./serve";
import * as library from "./wasm/ninefold_wasm";

serve(library);
