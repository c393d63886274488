import { TestEnvironment } from 'jest-environment-node';

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    // Jest loads modules afresh for each test file, and slowly. Out here, Node loads the product once for each worker.
    this.global.loadProduct = () => import('./in-process.js');
  }
}
