import type { Type } from '@nestjs/common';
import { SchemaFactory, type ModelDefinition } from '@nestjs/mongoose';
import type { Paging } from '@veersetu/contracts/fields';
import type { IndexDefinition, IndexOptions, Model, QueryFilter, SortOrder } from 'mongoose';

type Index = [IndexDefinition, IndexOptions?];

/** MongoDB deletes the document once the indexed time has passed. */
export const EXPIRES: IndexOptions = { expireAfterSeconds: 0 };

export function defineModel(document: Type, ...indexes: Index[]): ModelDefinition {
  const schema = SchemaFactory.createForClass(document).set('versionKey', false);
  for (const [fields, options] of indexes) schema.index(fields, options);
  return { name: document.name, schema };
}

export async function findPage<Document, Item>(
  model: Model<Document>,
  { filter, sort }: { filter: QueryFilter<Document>; sort: Record<string, SortOrder> },
  { limit, offset }: Paging,
  view: (document: Document) => Item,
): Promise<{ items: Item[]; total: number }> {
  const found = await model
    .find(filter)
    .sort({ ...sort, _id: 1 })
    .skip(offset)
    .limit(limit)
    .lean<Document[]>();
  const items = found.map(view);
  if (found.length < limit && (found.length > 0 || offset === 0))
    return { items, total: offset + found.length };
  // MongoDB keeps the size of a whole collection, and has to count any part of one.
  const isWhole = Object.keys(filter).length === 0;
  return {
    items,
    total: await (isWhole ? model.estimatedDocumentCount() : model.countDocuments(filter)),
  };
}
