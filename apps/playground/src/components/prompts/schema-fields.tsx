// A form for a JSON Schema. A value that no simple control fits is typed as JSON.
import type { VNode } from "preact";
import { z } from "zod";
import { parseJson, prettyJson } from "../../json.ts";

const fieldSchema = z
  .object({
    type: z.string().optional(),
    title: z.string().optional(),
    description: z.string().optional(),
    enum: z.array(z.unknown()).optional(),
    minimum: z.number().optional(),
    maximum: z.number().optional(),
    default: z.unknown().optional(),
  })
  .catch({});

const objectSchema = z.object({
  properties: z.record(z.string(), fieldSchema),
  required: z.array(z.string()).default([]),
});

/** With no `key`, it is the whole value. */
type Field = z.infer<typeof fieldSchema> & { key?: string; isRequired: boolean };

function fieldsOf(schema: unknown): Field[] {
  const { data } = objectSchema.safeParse(schema);
  if (!data) return [{ ...fieldSchema.parse(schema), isRequired: true }];
  return Object.entries(data.properties).map(([key, field]) => ({
    ...field,
    key,
    isRequired: data.required.includes(key),
  }));
}

/** A bare name such as "id" would hide the form's own property. */
const nameOf = ({ key = "" }: Field): string => `:${key}`;

/** What the form's fields hold, without those that are empty. */
export function readFields(schema: unknown, textOf: (name: string) => string): unknown {
  const valueOf = (field: Field): unknown => {
    const text = textOf(nameOf(field));
    if (text === "") return undefined;
    const value = field.type === "string" && !field.enum ? text : parseJson(text);
    // An input takes numbers such as ".5", which JSON does not.
    return isNumber(field) ? Number(text) : value === undefined ? text : value;
  };
  const fields = fieldsOf(schema);
  const whole = fields.find(({ key }) => key === undefined);
  return whole ? valueOf(whole) : Object.fromEntries(fields.map((field) => [field.key, valueOf(field)]));
}

export function SchemaFields({ schema, value }: { schema: unknown; value: unknown }): VNode {
  const given = new Map(Object.entries(value ?? {}));
  return (
    <>
      {fieldsOf(schema).map((field) => {
        const { key, title = key ?? "Answer", description = title, isRequired } = field;
        return (
          <label key={key} class="field">
            {isRequired ? description : `${description} (optional)`}
            <Control field={field} value={(key === undefined ? value : given.get(key)) ?? field.default} />
          </label>
        );
      })}
    </>
  );
}

function Control({ field, value }: { field: Field; value: unknown }): VNode {
  const common = { name: nameOf(field), required: field.isRequired };
  const json = value === undefined ? "" : prettyJson(value);
  const choices = field.enum ?? (field.type === "boolean" ? [true, false] : undefined);

  if (choices) {
    return (
      <select {...common}>
        <option value="" />
        {choices.map(prettyJson).map((choice, index) => (
          <option key={choice} value={choice} selected={choice === json}>
            {labelOf(choices[index])}
          </option>
        ))}
      </select>
    );
  }
  if (isNumber(field)) {
    const { type, minimum, maximum } = field;
    const step = type === "integer" ? 1 : "any";
    return <input {...common} type="number" step={step} min={minimum} max={maximum} defaultValue={json} />;
  }
  if (field.type === "string")
    return <input {...common} defaultValue={value === undefined ? "" : labelOf(value)} />;
  return <textarea {...common} class="mono" placeholder="JSON" rows={2} defaultValue={json} />;
}

function isNumber({ type }: Field): boolean {
  return type === "number" || type === "integer";
}

function labelOf(choice: unknown): string {
  if (typeof choice === "boolean") return choice ? "Yes" : "No";
  return typeof choice === "string" ? choice : prettyJson(choice);
}
