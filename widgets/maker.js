// The maker, with the table that it plays on. esbuild makes dist/maker.js of this.
import "./maker/maker.js";
