import { serve } from "./serve";
import * as library from "./wasm/export/ninefold_wasm";

serve(library);
